import jsQR from 'jsqr';

/** What a phone's camera would read. */
export async function scan(picture) {
  const size = 400;
  const pixels = await picture.evaluate(async (image, size) => {
    await image.decode();
    const context = Object.assign(document.createElement('canvas'), {
      width: size,
      height: size,
    }).getContext('2d');
    context.drawImage(image, 0, 0, size, size);
    return [...context.getImageData(0, 0, size, size).data];
  }, size);
  return jsQR(Uint8ClampedArray.from(pixels), size, size)?.data;
}
