/** The body of an `uploadAudio` request, whose answer holds the audio's id. */
export function uploadForm(file: Blob, name: string): FormData {
  const form = new FormData();
  form.set('operations', JSON.stringify({ query: 'mutation ($file: Upload!) { uploadAudio(file: $file) { id } }' }));
  form.set('map', '{"0":["variables.file"]}');
  form.set('0', file, name);
  return form;
}
