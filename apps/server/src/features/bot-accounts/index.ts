export { BotAccountsModule } from './bot-accounts.module';
