import { Button, Text } from '@chakra-ui/react';
import { type ReactNode, useState } from 'react';
import { apollo } from '../../api/apollo';
import { useAction } from '../../api/use-action';
import { SelectField } from '../../controls/fields/choices';
import { Modal } from '../../controls/modal';
import { toaster } from '../../controls/toaster';
import { graphql } from '../../generated';
import { formatDuration } from '../../i18n/format';
import { useTexts } from '../../i18n/texts';
import { texts } from './texts';

const ALIGNMENT = graphql(`
  query Alignment($audioId: ID!, $referenceId: ID!) {
    alignment(audioId: $audioId, referenceId: $referenceId) {
      offsetSeconds
      isSure
    }
  }
`);

interface AlignDialogProps {
  audioId: string;
  /** Other clips. `zeroSeconds` is where a clip's file would start, were it not trimmed. */
  references: { audioId: string; name: string; startSeconds: number; zeroSeconds: number }[];
  onPlaced: (zeroSeconds: number) => void;
  onClose: () => void;
}

/** Finds where one file belongs against another clip. Mount it to open it. */
export function AlignDialog({ audioId, references, onPlaced, onClose }: AlignDialogProps): ReactNode {
  const t = useTexts(texts);
  const [chosen, setChosen] = useState(0);
  const reference = references.at(chosen);
  const [align, isAligning] = useAction(async () => {
    const { data } = await apollo.query({ query: ALIGNMENT, variables: { audioId, referenceId: reference!.audioId } });
    const { offsetSeconds, isSure } = data!.alignment;
    onPlaced(reference!.zeroSeconds + offsetSeconds);
    if (isSure) toaster.success({ title: t('aligned') });
    else toaster.warning({ title: t('alignGuessed') });
    onClose();
  });
  const options = references.map(({ name, startSeconds }, value) => ({
    value,
    label: `${name} · ${formatDuration(startSeconds)}`,
  }));
  const footer = (
    <>
      <Button variant="outline" colorPalette="gray" disabled={isAligning} onClick={onClose}>
        {t('cancel')}
      </Button>
      <Button disabled={!reference} loading={isAligning} loadingText={t('aligning')} onClick={() => align()}>
        {t('align')}
      </Button>
    </>
  );
  return (
    <Modal isOpen title={t('alignTitle')} footer={footer} onClose={onClose}>
      {options.length ? (
        <SelectField label={t('alignTo')} hint={t('alignHint')} options={options} value={chosen} onChange={setChosen} />
      ) : (
        <Text color="fg.muted">{t('nothingToAlign')}</Text>
      )}
    </Modal>
  );
}
