export { findPass, OPERATOR_HEADER } from './operator-pass';
export { OperatorGuard } from './operator.guard';
export { OperatorModule } from './operator.module';
export { runCommand } from './run-command';
