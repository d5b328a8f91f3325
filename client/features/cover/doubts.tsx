import { Button } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Banner, BANNER_BUTTON } from '../../controls/banner';
import { graphql } from '../../generated';
import type { CoverDoubtsQuery } from '../../generated/graphql';
import { useTexts } from '../../i18n/texts';
import { shiftLabel } from '../vocal/describe';
import { texts } from './texts';
import type { CoverForm } from './use-cover-form';

export const COVER_DOUBTS = graphql(`
  query CoverDoubts($files: CoverFilesInput!) {
    coverDoubts(files: $files) {
      code
      take
      semitones
    }
  }
`);

/** What seems wrong with the files, each with the button that mends it. */
export function Doubts({ doubts, form }: { doubts: CoverDoubtsQuery['coverDoubts']; form: CoverForm }): ReactNode {
  const t = useTexts(texts);
  const { backing, vocal } = form;
  const isSeparated = form.separatedId === backing.audio?.id;
  const swap = (): void => {
    backing.reset(vocal.audio);
    vocal.reset(backing.audio);
  };
  return doubts.map(({ code, take, semitones }) => (
    <Banner
      key={`${code} ${take}`}
      px="3"
      py="3"
      gapY="2"
      borderRadius="l2"
      text={t(code === 'BACKING_HAS_VOICE' && isSeparated ? 'voiceRemains' : `doubt.${code}`, {
        name: form.takeNames[take ?? 0] ?? '',
        shift: shiftLabel(semitones ?? 0),
      })}
    >
      {code === 'SWAPPED' && <Button {...BANNER_BUTTON} onClick={swap} children={t('swap')} />}
      {code === 'OTHER_KEY' && (
        <Button {...BANNER_BUTTON} onClick={() => form.choose({ semitones: semitones! })} children={t('matchKey')} />
      )}
      {code === 'BACKING_HAS_VOICE' && !isSeparated && (
        <Button asChild {...BANNER_BUTTON}>
          <Link to={`/mixing/mr?song=${backing.audio?.id ?? ''}`}>{t('removeVoice')}</Link>
        </Button>
      )}
    </Banner>
  ));
}
