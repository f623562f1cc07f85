export default function Cover() {
  return <svg viewBox="0 0 320 180" aria-hidden />;
}
