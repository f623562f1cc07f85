import { Reflector } from '@nestjs/core';

/** Marks a controller that answers visitors even on a site that is by invitation. */
export const OpenToAll = Reflector.createDecorator<void, object>({ transform: () => ({}) });
