import { OperatorOrder } from '@turnstone/contracts';

/** What was typed after `turnstone admin`, checked as the site would check it. */
export function readOrder(typed: object, refuse: (faults: string) => never): OperatorOrder {
  const parsed = OperatorOrder.safeParse(typed);
  if (parsed.success) return parsed.data;
  const faults = parsed.error.issues.map(({ path, message }) => `${path.join('.')}: ${message}`);
  return refuse(faults.join('; '));
}
