import { useEffect, useRef } from 'react';
import { useNavigate } from 'react-router';

/** Opens an address that took a while to prepare. Someone who has gone elsewhere meanwhile is left there. */
export function useGoOn(): (address: string) => Promise<void> {
  const navigate = useNavigate();
  const isShown = useRef(false);
  useEffect(() => {
    isShown.current = true;
    return () => void (isShown.current = false);
  }, []);
  return async (address) => {
    if (isShown.current) await navigate(address);
  };
}
