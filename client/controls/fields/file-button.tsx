import { Button, type ButtonProps, chakra } from '@chakra-ui/react';
import { type ComponentProps, type ReactNode, useEffect, useRef } from 'react';

export interface FileChoice {
  /**
   * Filters the file dialog only: the server judges a file by its content. Leave it out for extensions that iOS has no
   * type for, such as a preset's, since it greys those files out.
   */
  accept?: string;
  isMultiple?: boolean;
  onFiles: (files: File[]) => void;
}

export function FileInput({
  accept,
  isMultiple,
  onFiles,
  ...input
}: FileChoice & ComponentProps<typeof chakra.input>): ReactNode {
  return (
    <chakra.input
      type="file"
      accept={accept}
      multiple={isMultiple}
      onChange={({ target }) => {
        if (target.files?.length) onFiles([...target.files]);
        // Otherwise choosing the same file again fires nothing.
        target.value = '';
      }}
      {...input}
    />
  );
}

/** With `isFolder` it chooses a folder, and gives every file in it with its `webkitRelativePath`. */
export function FileButton({
  accept,
  isMultiple,
  isFolder,
  onFiles,
  ...button
}: FileChoice & ButtonProps & { isFolder?: boolean }): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  // Chakra does not pass the attribute on.
  useEffect(() => void input.current!.toggleAttribute('webkitdirectory', Boolean(isFolder)), [isFolder]);
  return (
    <>
      <Button onClick={() => input.current!.click()} {...button} />
      <FileInput ref={input} hidden {...{ accept, isMultiple, onFiles }} />
    </>
  );
}
