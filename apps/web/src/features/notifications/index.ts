export { Bell } from './bell';
export { InboxProvider, useInbox } from './inbox';
export { NotificationToast } from './notification-toast';
export { Outlets } from './outlets';
