// usage: node run.js SCENE_DIR MODEL.glb --views NAME,... [--size 1280x720] [--frames 5] [--full] [--pictures DIR]
import { buildSync } from 'esbuild';
import { execSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { chromium } from 'playwright-core';

const STEP_METRES = 0.25;
const { values: options, positionals: [sceneDir, modelFile] } = parseArgs({
  allowPositionals: true,
  options: {
    size: { type: 'string', default: '1280x720' },
    views: { type: 'string' },
    frames: { type: 'string', default: '5' },
    full: { type: 'boolean', default: false },
    pictures: { type: 'string' },
  },
});
const script = buildSync({ entryPoints: [fileURLToPath(new URL('page.js', import.meta.url))], bundle: true, write: false });
const files = {
  '': '<script src="page.js"></script>',
  'page.js': script.outputFiles[0].text,
  'model.glb': readFileSync(modelFile),
  'terrain.asc': readFileSync(join(sceneDir, 'terrain.asc')),
  'trees.csv': readFileSync(join(sceneDir, 'trees.csv')),
};
const server = createServer((request, response) => response.end(files[basename(request.url)]));
await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
const browser = await chromium.launch({
  executablePath: execSync('command -v chromium').toString().trim(),
  headless: false, // with a display, WebGL goes to the system's OpenGL driver, the one the Java programs use
  args: ['--use-gl=angle', '--use-angle=gl', '--ignore-gpu-blocklist', '--disable-gpu-watchdog', '--disable-quic'],
});
try {
  const page = await browser.newPage();
  page.on('pageerror', (error) => console.error(error));
  await page.goto(`http://127.0.0.1:${server.address().port}/`);
  const [width, height] = options.size.split('x').map(Number);
  const renderer = await page.evaluate((settings) => start(settings), { width, height, full: options.full });
  const medianMs = {};
  const views = JSON.parse(readFileSync(join(sceneDir, 'views.json')));
  for (const name of options.views.split(',')) {
    const view = views[name];
    const times = [];
    for (let i = +options.frames; i >= 0; i--) { // the last frame is the view itself, for the picture
      times.push(await page.evaluate(([v, metres]) => frame(v, metres), [view, -i * STEP_METRES]));
    }
    medianMs[name] = +times.slice(1).sort((a, b) => a - b)[options.frames >> 1].toFixed(1);
    if (options.pictures) {
      mkdirSync(options.pictures, { recursive: true });
      const dataUrl = await page.evaluate(() => picture());
      writeFileSync(join(options.pictures, `${name}.png`), Buffer.from(dataUrl.split(',')[1], 'base64'));
    }
  }
  console.log(JSON.stringify({ peer: 'three.js InstancedMesh2', renderer, medianMs }));
} finally {
  await browser.close();
  server.close();
}
