import { useEffect, useMemo, useRef, useState } from 'react';
import { rolesFromNames } from '../../../audio/core/automix/role-from-name';
import { guessAmong, MAX_CHAIN_STEMS, type Role } from '../../../audio/core/automix/roles';
import { areSides, findSidePairs } from '../../../audio/core/automix/side-pairs';
import { useCatalog } from '../../api/catalog';
import { randomKey } from '../../api/credentials';
import { readDraft, writeDraft } from '../../api/drafts';
import { CodedError } from '../../api/read-error';
import { upload } from '../../api/upload';
import { useAction } from '../../api/use-action';
import { toaster } from '../../controls/toaster';
import { graphql } from '../../generated';
import type { UploadStemMutation } from '../../generated/graphql';
import { expandFiles } from '../upload/expand-files';
import { inTurn, requireFitting, requireSound } from '../upload/send-audio';
import { useGoneAudio } from '../upload/use-gone-audio';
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
  /** The server no longer has it. A file of the same name takes its place and role. */
  isGone?: boolean;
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
const GONE = { audio: undefined, error: new CodedError('AUDIO_MISSING'), isGone: true };

export function useStems(): Stems {
  const limits = useCatalog()?.limits;
  // A file that was on its way when the page was left must be added again.
  const [held, setSlots] = useState(() => readDraft<StemSlot[]>(DRAFT, []));
  const [draftIds] = useState(() => held.map(({ audio }) => audio!.id));
  const goneIds = useGoneAudio(draftIds);
  const slots = held.map((slot) => (slot.audio && goneIds.includes(slot.audio.id) ? { ...slot, ...GONE } : slot));
  const stored = held.filter(({ audio }) => audio);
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

  const unsent = useRef(new Map<string, File>());

  const send = async (key: string): Promise<void> => {
    const file = unsent.current.get(key)!;
    const request = new AbortController();
    requests.current.set(key, request);
    change(key, { share: 0, audio: undefined, error: undefined });
    try {
      requireFitting(file, limits?.maxUploadMb);
      const options = { signal: request.signal, onProgress: (share: number) => change(key, { share }) };
      const { uploadAudio: audio } = await inTurn(() => upload(UPLOAD_STEM, { file }, options));
      requireSound(audio);
      unsent.current.delete(key);
      change(key, { audio });
    } catch (error) {
      change(key, { error });
    }
    requests.current.delete(key);
  };

  const [add, isUnpacking] = useAction(async (source: DataTransfer | File[]) => {
    const gone = slots.filter(({ isGone }) => isGone);
    const room = MAX_CHAIN_STEMS - slots.length;
    const { files, skipped } = await expandFiles(source, {
      maxFiles: room + gone.length,
      maxFileMb: limits?.maxUploadMb,
    });
    const goneKeys = new Map(gone.map(({ name, key }) => [name, key]));
    const given = files.filter(({ name }) => !goneKeys.has(name)).length;
    if (given > room) throw new CodedError('TOO_MANY_FILES', { given, room });
    if (skipped.length) toaster.info({ title: texts.t('skipped', { count: skipped.length, name: skipped[0] }) });
    for (const file of files) {
      const key = goneKeys.get(file.name) ?? randomKey();
      if (!goneKeys.delete(file.name)) setSlots((current) => [...current, { key, name: file.name, share: 0 }]);
      unsent.current.set(key, file);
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
