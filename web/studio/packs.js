// The Pack dialog: which pack is open, and bundles in and out.
import { html } from '../draw/dom.js';
import { asSentence } from './advice.js';
import { ask, reasonOf, Refusal, refusalOf } from './api.js';
import { showRecord } from './panel.js';
import { follow, state } from './state.js';
import { offer, part, setText } from './widgets.js';

/** For the browser to begin the download. */
const DOWNLOAD_MS = 60000;

const dialog = part('#packs', 'dialog');
const chooser = part('#packs-list', 'select');
const models = part('#packs-model', 'select');
const picker = part('#packs-file', 'input');

/** @param {string} folder */
function nameOf(folder = state.tables?.pack ?? '') {
  return folder.slice(folder.lastIndexOf('/') + 1);
}

async function listPacks() {
  /** @type {string[]} */
  const folders = await ask('packs');
  const isShared = (/** @type {string} */ folder) =>
    folders.some((other) => other !== folder && nameOf(other) === nameOf(folder));
  const { pack } = await ask('about');
  offer(chooser, folders, pack, (folder) => (isShared(folder) ? folder : nameOf(folder)));
}

/** Of a shipped pack, or else of this one. @param {string} example */
async function copy(example) {
  const bundle = await ask(example ? `bundle?example=${encodeURIComponent(example)}` : 'bundle');
  return open(bundle, `${example || nameOf()} copy`);
}

/** Says how a job went. @param {() => Promise<string>} job */
async function attempt(job) {
  const [done, refusal] = [part('#packs-done'), part('#packs .refusal')];
  done.textContent = refusal.textContent = '';
  try {
    const outcome = await job().finally(listPacks);
    done.textContent = outcome;
  } catch (error) {
    refusal.textContent = asSentence(reasonOf(error));
  }
}

async function save() {
  const name = `${nameOf()}.zip`;
  const href = URL.createObjectURL(await ask('bundle'));
  html('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
  return `${name} is among your browser’s downloads. Send it to anyone who has BrainWorks.`;
}

/** @param {string} pack */
async function turnTo(pack) {
  await ask('pack', { pack });
  return `You are now in ${nameOf(pack)}. The pack that you left is as it was.`;
}

/** @param {Blob} bundle @param {string} name */
async function open(bundle, name) {
  const most = state.about.largest_bundle_mb;
  if (bundle.size > most * 1024 * 1024) throw new Refusal(`A bundle can have at most ${most} MB.`);
  const { pack } = await ask(`unpack?name=${encodeURIComponent(name)}`, bundle).catch((error) => {
    const { file, line } = refusalOf(error).problems[0] ?? {};
    // The server knows it only by the name of its own temporary copy.
    const reason = reasonOf(error).replace(/\S*\/bundle\.zip/, () => name);
    throw new Refusal(
      line ? `${name}${file.replace(/.*bundle\.zip/, '')}, line ${line}: ${reason}` : reason,
    );
  });
  return turnTo(pack);
}

export function startPacks() {
  /** @type {(id: string, act: () => void) => void} */
  const onClick = (id, act) => part(id).addEventListener('click', act);
  onClick('#packs-open', () => {
    attempt(async () => '');
    dialog.showModal();
  });
  onClick('#packs-save', () => attempt(save));
  onClick('#packs-copy', () => attempt(() => copy(models.value)));
  onClick('#packs-pick', () => picker.click());
  onClick('#packs-turn', () => attempt(() => turnTo(chooser.value)));
  onClick('#packs-describe', () => {
    dialog.close();
    showRecord('pack', '');
  });
  picker.addEventListener('change', () => {
    const file = picker.files?.[0];
    if (file) attempt(() => open(file, file.name)).finally(() => (picker.value = ''));
  });
  offer(models, ['', ...state.about.examples], '', (name) =>
    name ? `of the example ${name}` : 'of this pack',
  );
  follow(() => setText(part('#pack'), state.tables?.pack ?? ''));
}
