// The samples in the docs, so that tests can run those very lines.

import { readFileSync } from 'node:fs';

export const docsPage = (name) =>
  readFileSync(new URL(`../../../docs/${name}`, import.meta.url), 'utf8');

export const samples = (name, language) =>
  [...docsPage(name).matchAll(/^```(\w+)\n(.*?)^```$/gms)]
    .filter((match) => match[1] === language)
    .map((match) => match[2]);
