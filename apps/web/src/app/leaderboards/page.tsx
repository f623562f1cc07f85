export { LeaderboardPage as default } from '../../ratings/leaderboard-page';
