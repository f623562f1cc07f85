export { Commitment } from './commitment';
export { playAgain, sitAtNewTable, takeSeat } from './seating';
export { keepReceipt } from './receipts';
export { VerifyDialog } from './verify-dialog';
