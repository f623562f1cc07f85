export { BotAccounts } from './bot-accounts';
