import type { ReactNode } from 'react';
import { SeparationTool } from './separation-tool';

export default function BackingPage(): ReactNode {
  return <SeparationTool isBackingOnly />;
}
