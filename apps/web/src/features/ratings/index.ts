export { LeaderboardPage } from './leaderboard-page';
export { changeText, pointsText } from './points';
export { RatingChanges } from './rating-changes';
