import pLimit from 'p-limit';
import { useEffect, useMemo, useRef, useState } from 'react';
import { rolesFromNames } from '../../../audio/core/automix/role-from-name';
import { guessAmong, MAX_CHAIN_STEMS, type Role } from '../../../audio/core/automix/roles';
import { areSides, findSidePairs } from '../../../audio/core/automix/side-pairs';
import { useCatalog } from '../../api/catalog';
import { randomKey } from '../../api/credentials';
import { readDraft, writeDraft } from '../../api/drafts';
import { upload } from '../../api/upload';
import { useAction } from '../../api/use-action';
import { toaster } from '../../controls/toaster';
import { graphql } from '../../generated';
import type { UploadStemMutation } from '../../generated/graphql';
import { expandFiles } from '../upload/expand-files';
import { requireFitting, requireSound } from '../upload/use-upload';
import { texts } from './texts';

const UPLOAD_STEM = graphql(`
  mutation UploadStem($file: Upload!) {
    uploadAudio(file: $file) {
      id
      kind
      integratedLufs
      channels
      durationSeconds
      suggestedRole(byName: false)
      warnings
      outline: waveform(points: 400)
    }
  }
`);

export interface StemSlot {
  key: string;
  name: string;
  share: number;
  audio?: UploadStemMutation['uploadAudio'];
  /** The user's choice; in `Stems.slots`, or else what the names or the sound suggest. */
  role?: Role;
  /** It is one side of a stereo stem, and is joined with the other. */
  isSide?: boolean;
  error?: unknown;
}

export interface Stems {
  slots: StemSlot[];
  /** Files, folders and ZIPs. */
  add: (source: DataTransfer | File[]) => void;
  isUnpacking: boolean;
  retry: (key: string) => void;
  setRole: (key: string, role: Role) => void;
  /** Without a key, every one. */
  remove: (key?: string) => void;
}

const DRAFT = 'mixingChain.stems';
/** More would take all of the browser's connections, and on a slow line none would finish. */
const UPLOADS_AT_ONCE = 3;

export function useStems(): Stems {
  const limits = useCatalog()?.limits;
  // A file that was on its way when the page was left must be added again.
  const [slots, setSlots] = useState(() => readDraft<StemSlot[]>(DRAFT, []));
  const stored = slots.filter(({ audio }) => audio);
  const storedKey = stored.map(({ key, role }) => `${key} ${role}`).join();
  // eslint-disable-next-line react-hooks/exhaustive-deps -- not at every step of an upload's progress
  useEffect(() => writeDraft(DRAFT, stored), [storedKey]);
  const requests = useRef(new Map<string, AbortController>());
  useEffect(() => {
    const all = requests.current;
    return () => all.forEach((request) => request.abort());
  }, []);
  const change = (key: string, fields: Partial<StemSlot>): void =>
    setSlots((current) => current.map((slot) => (slot.key === key ? { ...slot, ...fields } : slot)));

  const [inTurn] = useState(() => pLimit(UPLOADS_AT_ONCE));
  const unsent = useRef(new Map<string, File>());

  const send = async (key: string): Promise<void> => {
    const file = unsent.current.get(key)!;
    const request = new AbortController();
    requests.current.set(key, request);
    change(key, { share: 0, error: undefined });
    try {
      requireFitting(file, limits?.maxUploadMb);
      const options = { signal: request.signal, onProgress: (share: number) => change(key, { share }) };
      const { uploadAudio: audio } = await inTurn(
        () => (request.signal.throwIfAborted(), upload(UPLOAD_STEM, { file }, options)),
      );
      requireSound(audio);
      unsent.current.delete(key);
      change(key, { audio });
    } catch (error) {
      change(key, { error });
    }
    requests.current.delete(key);
  };

  const [add, isUnpacking] = useAction(async (source: DataTransfer | File[]) => {
    const { files, skipped } = await expandFiles(source, {
      maxFiles: MAX_CHAIN_STEMS - slots.length,
      maxFileMb: limits?.maxUploadMb,
    });
    if (skipped.length) toaster.info({ title: texts.t('skipped', { count: skipped.length, name: skipped[0] }) });
    for (const file of files) {
      const key = randomKey();
      unsent.current.set(key, file);
      setSlots((current) => [...current, { key, name: file.name, share: 0 }]);
      void send(key);
    }
  });

  // The names are read as a set, so each stem's role can change as others are added.
  const names = slots.map(({ name }) => name);
  const namesKey = names.join('/');
  const namedRoles = useMemo(() => rolesFromNames(namesKey.split('/')), [namesKey]);
  const knownRoles = slots.map(({ role }, at) => role ?? namedRoles[at]);
  const pairs = findSidePairs(names)
    .map(({ left, right }) => [slots[left], slots[right]])
    .filter(([left, right]) => left.audio && right.audio && areSides(left.audio, right.audio));

  return {
    slots: slots.map((slot, at) => ({
      ...slot,
      role: knownRoles[at] ?? guessAmong(slot.audio?.suggestedRole as Role | undefined, knownRoles),
      isSide: pairs.flat().includes(slot),
    })),
    add,
    isUnpacking,
    retry: (key) => void send(key),
    setRole: (key, role) =>
      (pairs.find((pair) => pair.some((side) => side.key === key)) ?? [{ key }]).forEach((slot) =>
        change(slot.key, { role }),
      ),
    remove(key) {
      requests.current.forEach((request, own) => (key ?? own) === own && request.abort());
      unsent.current.forEach((_, own, all) => (key ?? own) === own && all.delete(own));
      setSlots((current) => current.filter((slot) => key && slot.key !== key));
    },
  };
}
