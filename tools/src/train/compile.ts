import wabt from 'wabt';

/** WebAssembly's text form as its binary one, in base 64. */
export async function compile(source: string): Promise<string> {
  const module = (await wabt()).parseWat('kernels.wat', source, { simd: true });
  module.validate();
  return Buffer.from(module.toBinary({}).buffer).toString('base64');
}
