import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { Linter } from 'eslint';
import { startDaemon } from './support/daemon.js';
import { FILES, source } from './support/source.js';

const daemon = await startDaemon();
after(daemon.stop);

function tokensOf(script) {
  const linter = new Linter();
  assert.deepEqual(linter.verify(script, {}), []);
  return linter.getSourceCode().ast.tokens.map(({ value, loc }) => [value, loc.start.line]);
}

test('a script is served without its comments, and with each token on the line that it has in the source', async () => {
  const scripts = FILES.filter((name) => name.endsWith('.js'));
  let saved = 0;
  for (const name of scripts) {
    const served = await (await fetch(`${daemon.url}/web/${name}`)).text();
    assert.deepEqual(tokensOf(served), tokensOf(source(name)), name);
    saved += source(name).length - served.length;
  }
  assert.ok(saved > 0);
});
