export { Operator } from './operator';
export { findPass, OPERATOR_HEADER } from './operator-pass';
export { OperatorModule } from './operator.module';
export { runCommand } from './run-command';
