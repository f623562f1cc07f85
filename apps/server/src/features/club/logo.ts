import { invalid, limits, type Logo } from '@turnstone/contracts';
import { createHash } from 'node:crypto';

export interface LogoFile {
  bytes: Buffer;
  version: string;
  about: Logo;
}

type Size = Pick<Logo, 'width' | 'height'>;

/** Refuses all but a PNG or a JPEG within the limits, going by its bytes. An SVG could hold scripts. */
export async function logoFrom(bytes: Buffer): Promise<LogoFile> {
  const { fileTypeFromBuffer } = await import('file-type');
  const type = (await fileTypeFromBuffer(bytes))?.mime;
  if (type !== 'image/png' && type !== 'image/jpeg') {
    throw invalid('invalid-picture', 'a logo must be a PNG or a JPEG');
  }
  const size = type === 'image/png' ? sizeOfPng(bytes) : sizeOfJpeg(bytes);
  if (!size?.width || !size.height) throw invalid('invalid-picture', 'this picture is damaged');
  // A small file can unpack into a picture that fills a phone's memory.
  if (Math.max(size.width, size.height) > limits.logo.side) {
    throw invalid('invalid-picture', `a logo has at most ${limits.logo.side} pixels a side`);
  }
  const version = createHash('sha256').update(bytes).digest('hex').slice(0, 16);
  return { bytes, version, about: { url: `/api/club/logo?v=${version}`, type, ...size } };
}

function sizeOfPng(bytes: Buffer): Size | undefined {
  if (bytes.toString('latin1', 12, 16) !== 'IHDR' || !bytes.includes('IEND', 24)) return undefined;
  return { width: bytes.readUInt32BE(16), height: bytes.readUInt32BE(20) };
}

/** The markers that start a baseline, an extended and a progressive frame. */
const JPEG_FRAMES = [0xffc0, 0xffc1, 0xffc2];

/** A JPEG is a row of segments, each with a marker and its own length. */
function sizeOfJpeg(bytes: Buffer): Size | undefined {
  for (let at = 2; at + 9 <= bytes.length; at += 2 + bytes.readUInt16BE(at + 2)) {
    if (!JPEG_FRAMES.includes(bytes.readUInt16BE(at))) continue;
    return { width: bytes.readUInt16BE(at + 7), height: bytes.readUInt16BE(at + 5) };
  }
  return undefined;
}
