import { ProblemError } from '@turnstone/client';
import { limits } from '@turnstone/contracts';

/** The size of an app's icon. */
const SIDE = 512;

/**
 * Fits any picture that the browser can show into a small square. What a photo says of where it was
 * taken stays behind, and so do an SVG's scripts.
 */
export async function squarePicture(file: File): Promise<Blob> {
  try {
    const image = await decoded(file);
    const png = file.type === 'image/jpeg' ? undefined : await drawn(image, 'image/png');
    return png && png.size <= limits.logo.bytes ? png : await drawn(image, 'image/jpeg');
  } catch (error) {
    throw new ProblemError({ code: 'invalid-picture', message: String(error) });
  }
}

async function decoded(file: File): Promise<HTMLImageElement> {
  // The site's content security policy allows pictures from data: addresses, but not from blob: ones.
  const reader = new FileReader();
  await new Promise((resolve) => {
    reader.onloadend = resolve;
    reader.readAsDataURL(file);
  });
  const image = new Image();
  image.src = reader.result as string;
  await image.decode();
  return image;
}

function drawn(image: HTMLImageElement, type: 'image/png' | 'image/jpeg'): Promise<Blob> {
  const canvas = Object.assign(document.createElement('canvas'), { width: SIDE, height: SIDE });
  const context = canvas.getContext('2d');
  if (!context) throw new Error('There is no canvas');
  if (type === 'image/jpeg') {
    context.fillStyle = 'white';
    context.fillRect(0, 0, SIDE, SIDE);
  }
  // An SVG may have no size of its own.
  const [width, height] = [image.naturalWidth || SIDE, image.naturalHeight || SIDE];
  const scale = SIDE / Math.max(width, height);
  const [across, down] = [width * scale, height * scale];
  context.drawImage(image, (SIDE - across) / 2, (SIDE - down) / 2, across, down);
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error('No picture'))), type, 0.85),
  );
}
