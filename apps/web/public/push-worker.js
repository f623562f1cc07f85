// Shows the site's pushes while none of its pages is open. It handles no requests and keeps no cache.

self.addEventListener('push', (event) => {
  const { title = 'Turnstone', text, url } = event.data.json();
  // A table's new notification replaces its last, and would do so in silence without `renotify`.
  const options = { body: text, icon: '/icon-192.png', tag: url, renotify: true, data: url };
  const shown = self.registration.showNotification(title, options);
  // The badge may fail, as when the site is out of reach from this network.
  event.waitUntil(Promise.all([shown, countTurns().catch(() => undefined)]));
});

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(self.clients.openWindow(new URL(event.notification.data).pathname));
});

self.addEventListener('pushsubscriptionchange', (event) => {
  event.waitUntil(renew(event.newSubscription));
});

/** Puts the turns owed on the app's icon. It asks the site, since a push may be days old. */
async function countTurns() {
  if (!self.navigator.setAppBadge) return;
  const { turns } = await (await fetch('/api/me/inbox')).json();
  if (turns !== undefined) await self.navigator.setAppBadge(turns);
}

/** Tells the site where this device is reached now, if whoever is signed in has its pushes on. */
async function renew(renewed) {
  const { pushKey, pushEndpoint } = await (await fetch('/api/me/outlets')).json();
  if (!pushEndpoint) return;
  const options = { userVisibleOnly: true, applicationServerKey: pushKey };
  const subscription = renewed ?? (await self.registration.pushManager.subscribe(options));
  await fetch('/api/me/push', { method: 'PUT', body: JSON.stringify(subscription) });
}
