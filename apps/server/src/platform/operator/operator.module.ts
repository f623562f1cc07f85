import { Module } from '@nestjs/common';
import { Operator } from './operator';

@Module({ providers: [Operator], exports: [Operator] })
export class OperatorModule {}
