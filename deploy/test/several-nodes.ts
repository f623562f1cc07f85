import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fetchMetrics, metricIn } from '../../tools/src/capacity/metrics';
import { Cluster } from '../../tools/src/harness/cluster';
import { freePort } from '../../tools/src/harness/free-port';
import { waitFor } from '../../tools/src/harness/timeouts';
import { Program } from '../../tools/src/harness/program';
import { METRICS_TOKEN } from './installation';

const NGINX_TEMPORARIES = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];

/**
 * What compose.yaml describes, as processes on loopback: three nodes, PostgreSQL, Redis and nginx.
 */
export class SeveralNodes {
  readonly leftOpen = new Set();

  constructor(private readonly installation) {}

  async start(settings) {
    [this.database, this.redisPort] = [await Cluster.create(), await freePort()];
    await this.startRedis();
    const shared = {
      ...this.database.environment,
      REDIS_URL: `redis://127.0.0.1:${this.redisPort}`,
      TRUSTED_PROXIES: '1',
    };
    this.nodes = await Promise.all(
      [1, 2, 3].map(() => this.installation.start({ ...shared, ...settings })),
    );
    await this.startNginx();
  }

  async startRedis() {
    const args = ['--port', String(this.redisPort), '--bind', '127.0.0.1', '--save', ''];
    this.redis = this.installation.keep(
      new Program('redis-server', args, { cwd: this.installation.path }),
    );
    await this.redis.says('Ready to accept connections');
  }

  /** A socket through nginx that has landed on `node`, and so can find another if that one dies. */
  async connectTo(node, person) {
    const sockets = async () =>
      metricIn(await fetchMetrics(node.url, METRICS_TOKEN), 'turnstone_sockets');
    for (;;) {
      const before = await sockets();
      const connection = await person.connect();
      if ((await sockets()) > before) return connection;
      connection.close();
    }
  }

  async close() {
    for (const thing of this.leftOpen) thing.close();
    await this.database?.close();
  }

  /** Uses deploy/nginx.conf, with only its addresses and file paths replaced. */
  private async startNginx() {
    const { path } = this.installation;
    const port = await freePort();
    const configuration = readFileSync('deploy/nginx.conf', 'utf8')
      .replace(/node(\d):3000/g, (_, number) => `127.0.0.1:${this.nodes[number - 1].port}`)
      .replace('listen 8080', `listen 127.0.0.1:${port}`)
      .replace(
        'http {',
        `http { ${NGINX_TEMPORARIES.map((kind) => `${kind}_temp_path ${kind};`).join(' ')}`,
      );
    writeFileSync(join(path, 'nginx.conf'), configuration);

    const args = [
      '-p',
      path,
      '-c',
      'nginx.conf',
      '-e',
      'stderr',
      '-g',
      'daemon off; master_process off; pid nginx.pid;',
    ];
    const nginx = this.installation.keep(
      new Program('nginx', args, { env: { PATH: `${process.env.PATH}:/usr/sbin` } }),
    );
    this.url = `http://127.0.0.1:${port}`;
    await waitFor('nginx', () => {
      if (!nginx.running) throw new Error(`nginx ${nginx.describe()}`);
      return fetch(`${this.url}/api/ready`).then(
        ({ ok }) => ok,
        () => false,
      );
    });
  }
}
