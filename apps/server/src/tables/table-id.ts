import { Param } from '@nestjs/common';
import { noSuchTable, TableId } from '@turnstone/contracts';

/** The `:id` of a route. One that no table could have is simply not found. */
export const TableIdParam = () =>
  Param('id', {
    transform(id: string) {
      if (!TableId.safeParse(id).success) throw noSuchTable();
      return id;
    },
  });
