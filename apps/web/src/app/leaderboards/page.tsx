export { LeaderboardPage as default } from '../../features/ratings';
