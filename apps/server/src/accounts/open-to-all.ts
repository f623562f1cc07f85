import { SetMetadata } from '@nestjs/common';

export const OPEN_TO_ALL = Symbol('open to all');

/** Marks a controller that answers visitors even on a site that is by invitation. */
export const OpenToAll = () => SetMetadata(OPEN_TO_ALL, true);
