import { Param } from '@nestjs/common';
import { Id } from '@turnstone/contracts';
import { parsed } from '../errors';

export const IdParam = (name: string) => Param(name, parsed(Id));
