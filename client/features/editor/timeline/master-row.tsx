import type { ReactNode } from 'react';
import { useTexts } from '../../../i18n/texts';
import { useDocument, useSession } from '../state/session';
import { texts } from '../texts';
import { AddLaneSelect, AutomationRows } from './automation-rows';

/** The master's lanes, under the last track. */
export function MasterRow(): ReactNode {
  const t = useTexts(texts);
  const { isReadOnly } = useSession();
  const master = useDocument((document) => document.master);
  return (
    <div className="track master-row" role="group" aria-label={t('masterLanes')}>
      <div className="sub-row extras">
        <fieldset className="sub-header" disabled={isReadOnly}>
          <span>{t('master')}</span>
          <AddLaneSelect channelId={null} channel={master} />
        </fieldset>
      </div>
      <AutomationRows channelId={null} channel={master} />
    </div>
  );
}
