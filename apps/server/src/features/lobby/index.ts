export { LobbyModule } from './lobby.module';
