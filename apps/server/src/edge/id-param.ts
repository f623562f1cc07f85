import { Param } from '@nestjs/common';
import { Id } from '@turnstone/contracts';
import { parsed } from '../problems/parsed';

export const IdParam = (name: string) => Param(name, parsed(Id));
