import { useEffect, useEffectEvent, useState } from 'react';

import { useRefreshWorkspace } from '../../session/useRefreshWorkspace';
import type { Kind } from '../kinds';
import { batchesOf, uploadsIn, type Choice, type Choices } from './batches';
import type { Upload } from './uploads';
import { useSendBatch, type Result } from './useSendBatch';

/** One pass over all the uploads. */
interface Pass {
  dryRun: boolean;
  choices: Choices;
}

interface Progress {
  /** The pass that it is about, which is an earlier one until the next reports. */
  pass?: Pass;
  filesDone: number;
}

/** Runs a dry run at once and after each choice, and the import itself on `confirm`. */
export function useImport(kind: Kind, uploads: Upload[]) {
  const send = useEffectEvent(useSendBatch(kind));
  const refresh = useEffectEvent(useRefreshWorkspace());
  const [pass, setPass] = useState<Pass>({ dryRun: true, choices: new Map() });
  const [progress, setProgress] = useState<Progress>({ filesDone: 0 });
  const [outcome, setOutcome] = useState<{ pass: Pass; results: Result[] }>();

  useEffect(() => {
    let isStopped = false;
    async function run() {
      const results: Result[][] = [];
      let filesDone = 0;
      for (const batch of batchesOf(uploads, pass.choices)) {
        if (isStopped) break;
        results.push(await send(batch, pass.dryRun));
        filesDone += uploadsIn(batch).length;
        if (!isStopped) setProgress({ pass, filesDone });
      }
      if (!pass.dryRun) refresh();
      if (!isStopped) setOutcome({ pass, results: results.flat() });
    }
    void run();
    return () => {
      isStopped = true;
    };
  }, [uploads, pass]);

  return {
    ...pass,
    isBusy: outcome?.pass !== pass,
    filesDone: progress.pass === pass ? progress.filesDone : 0,
    results: outcome?.results ?? [],
    confirm: () => setPass({ ...pass, dryRun: false }),
    choose: (upload: Upload, change: Choice) => {
      const choice = { ...pass.choices.get(upload), ...change };
      setPass({ dryRun: true, choices: new Map(pass.choices).set(upload, choice) });
    },
  };
}
