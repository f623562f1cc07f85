import { Module } from '@nestjs/common';
import { Thinkers } from './thinkers';

@Module({ providers: [Thinkers], exports: [Thinkers] })
export class BotsModule {}
