export { Commitment } from './commitment';
export { playAgain, sitAtNewTable, takeSeat } from './cutting';
export { keepReceipt } from './receipts';
export { VerifyDialog } from './verify-dialog';
