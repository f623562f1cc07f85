/** What the renderer tells the server once it listens, on loopback. */
export interface RendererAddress {
  port: number;
  /** Other programs on the machine can reach the port, so every request must carry this. */
  key: string;
}

export const KEY_HEADER = 'x-renderer-key';
