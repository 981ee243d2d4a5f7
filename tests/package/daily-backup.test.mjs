import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import {
  copyFileSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { PASSWORD, PROGRAM, ROOT, scratchFolder } from '../support/server.mjs';
import { output } from './unpacked.mjs';

// The script and the program side by side, as they are installed.
const installed = scratchFolder();
copyFileSync(join(ROOT, 'deploy/system/daily-backup'), join(installed, 'daily-backup'));
symlinkSync(PROGRAM, join(installed, 'precept'));
const template = readFileSync(join(ROOT, 'deploy/system/precept-backup.service'), 'utf8');
const unit = template.replace('@PREFIX@/lib/precept', installed);

const oldBackups = (count) =>
  Array.from({ length: count }, (_, n) => `daily-2001-01-${10 + n}T030000Z`);

/** A data directory with the users `first` and `second`, and backup folders of the given names. */
class Machine {
  data = scratchFolder();
  backups = scratchFolder();
  settings = join(scratchFolder(), 'precept.conf');

  constructor(names) {
    writeFileSync(this.settings, `data = "${this.data}"\r\n`);
    for (const user of ['first', 'second']) {
      const args = ['admin', 'add-user', user, '--password-stdin', '--data', this.data];
      output(PROGRAM, args, { input: PASSWORD });
    }
    for (const name of names) {
      mkdirSync(join(this.backups, name));
      writeFileSync(join(this.backups, name, 'accounts.db'), '');
    }
  }

  /** Runs the unit's command line with the unit's variables, as an override would change them. */
  backUp(overrides) {
    const settings = unit.match(/^Environment=(.*)/m)[1].split(' ');
    const env = {
      PATH: process.env.PATH,
      ...Object.fromEntries(settings.map((setting) => setting.split('='))),
      SETTINGS: this.settings,
      BACKUPS: this.backups,
      ...overrides,
    };
    return spawnSync('sh', ['-c', unit.match(/^ExecStart=(.*)/m)[1]], { env, encoding: 'utf8' });
  }

  /** The name of the new backup. */
  backUpWell(overrides) {
    const { status, stdout, stderr } = this.backUp(overrides);
    assert.equal(status, 0, stderr);
    return stdout.match(/^Backed up to .*\/(daily-.*)\.$/m)[1];
  }

  listing() {
    return readdirSync(this.backups).sort();
  }
}

function assertFailed({ status, stderr }, cause) {
  assert.equal(status, 1, stderr);
  assert.match(stderr, cause);
}

test('it keeps the newest seven and whatever is not its own, and the new one restores', () => {
  const others = ['2001-01-01', 'daily-notes'];
  const machine = new Machine([...oldBackups(9), ...others, 'daily-unfinished', 'daily-damaged']);
  const name = machine.backUpWell();
  assert.deepEqual(machine.listing(), [...oldBackups(9).slice(3), name, ...others].sort());

  const backup = join(machine.backups, name);
  assert.deepEqual(readdirSync(backup).sort(), ['accounts.db', 'workspaces']);
  const restored = ['--data', scratchFolder()];
  output(PROGRAM, ['admin', 'restore', backup, ...restored]);
  assert.match(output(PROGRAM, ['admin', 'list-users', ...restored]), /first\nsecond/);
});

test('the new one stays when the clock was set back', () => {
  const machine = new Machine(['daily-9001-01-01T030000Z', 'daily-9002-01-01T030000Z']);
  const name = machine.backUpWell({ KEEP: '2' });
  assert.deepEqual(machine.listing(), [name, 'daily-9002-01-01T030000Z']);
});

test('a number to keep that is not 1 or more deletes nothing', () => {
  const machine = new Machine(oldBackups(9));
  for (const KEEP of ['0', '-1', 'all', '']) assert.equal(machine.backUp({ KEEP }).status, 2);
  assert.deepEqual(machine.listing(), oldBackups(9));
});

test('a backup that fails deletes none, and leaves nothing behind', () => {
  const machine = new Machine(oldBackups(9));
  writeFileSync(join(machine.data, 'accounts.db'), 'not a database');
  assertFailed(machine.backUp(), /The backup failed/);
  assert.deepEqual(machine.listing(), oldBackups(9));
});

for (const [damage, spoil] of [
  ['stops the copy', (database) => truncateSync(database)],
  [
    'is copied unnoticed',
    (database) => writeFileSync(database, readFileSync(database).fill(7, 8192)),
  ],
]) {
  test(`damage that ${damage} pushes out no good backup, and the rest is saved`, () => {
    const machine = new Machine(oldBackups(9));
    const [spoilt, sound] = readdirSync(join(machine.data, 'workspaces'));
    spoil(join(machine.data, 'workspaces', spoilt, 'workspace.db'));
    for (let day = 0; day < 2; day++) assertFailed(machine.backUp(), /is in .*daily-damaged/);
    assert.deepEqual(machine.listing(), [...oldBackups(9), 'daily-damaged']);
    const saved = join(machine.backups, 'daily-damaged/workspaces', sound);
    assert.ok(readdirSync(saved).includes('workspace.db'));
  });
}

test('it takes none where that would fill the disk', (t) => {
  const machine = new Machine([]);
  if (spawnSync('mount', ['-t', 'tmpfs', '-o', 'size=1m', 'tmpfs', machine.backups]).status !== 0) {
    return t.skip('this user cannot mount a tmpfs');
  }
  t.after(() => execFileSync('umount', [machine.backups]));
  assertFailed(machine.backUp(), /needs \d+ MiB free/);
  assert.deepEqual(machine.listing(), []);
});
