// The shell examples of the API's guides, run in order. Their comments are what they print.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { promisify } from 'node:util';

import { ADMIN_TOKEN } from '../../browser/support/daemon.js';

const readPage = (name) => readFile(new URL(`../../../docs/${name}`, import.meta.url), 'utf8');

export async function theGuidesExamplesWork({ url }) {
  const guide = (await readPage('api.md')) + (await readPage('admin.md'));
  const script = [...guide.matchAll(/^```sh\n(.*?)^```/gms)]
    .map(([, block]) => block.replace('http://127.0.0.1:8080', url))
    .join('');
  assert.ok(script.startsWith(`API=${url}/`));
  const env = { PATH: process.env.PATH, GADOJI_ADMIN_TOKEN: ADMIN_TOKEN };
  const { stdout } = await promisify(execFile)('sh', ['-ec', script], { env });
  assert.doesNotMatch(stdout, /null/);
  let unread = stdout.split('\n');
  for (const [, line] of script.matchAll(/(?:^| )# (.*)$/gm)) {
    assert.ok(unread.includes(line), `the examples do not print ${line}:\n${stdout}`);
    unread = unread.slice(unread.indexOf(line) + 1);
  }
}
