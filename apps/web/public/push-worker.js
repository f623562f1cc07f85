// Shows the site's pushes while none of its pages is open. It handles no requests and keeps no cache.

self.addEventListener('push', (event) => {
  const { text, url } = event.data.json();
  const options = { body: text, icon: '/icon-192.png', tag: url, data: url };
  event.waitUntil(self.registration.showNotification('Turnstone', options));
});

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(self.clients.openWindow(new URL(event.notification.data).pathname));
});
