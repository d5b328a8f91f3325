import type { ReactNode } from 'react';
import { SeparationTool } from './separation-tool';

export default function AiMixingPage(): ReactNode {
  return <SeparationTool />;
}
