export { Bell } from './bell';
export { InboxProvider, useInbox } from './inbox';
export { NewsFlash } from './news-flash';
export { Outlets } from './outlets';
