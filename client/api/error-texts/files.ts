import type { Wording } from '../../i18n/texts';

/** Uploads, and the room that they take. */
export const FILES = {
  TOO_MANY_UPLOADS: [
    '파일은 동시에 {{max}}개까지 올릴 수 있습니다. 올리는 중인 파일이 끝난 뒤에 다시 해 주세요.',
    'At most {{max}} files may upload at once. Try again once some are done.',
  ],
  STORAGE_FULL: [
    '저장 공간 {{maxMb, number}}MB를 모두 썼습니다. 약 {{freesInHours, number}}시간 뒤에 오래된 파일이 지워지면 다시 쓸 수 있습니다. 보관함에서 곡을 삭제하면 바로 비울 수 있습니다.',
    'Your {{maxMb, number}} MB of storage is full. Old files make room in about {{freesInHours, number}} h; deleting a song in the Library does so at once.',
  ],
  STORAGE_TAKEN: [
    '지금 올리는 다른 파일만으로 남은 저장 공간이 가득 찹니다. 한 번에 올리는 파일을 줄여 주세요.',
    'The other files that you are uploading fill the storage that you have left. Upload fewer at once.',
  ],
  STORAGE_HELD: [
    '저장 공간 {{maxMb, number}}MB를 모두 썼습니다. 보관함에서 쓰지 않는 곡을 삭제해 주세요.',
    'Your {{maxMb, number}} MB of storage is full. Delete a song in the Library to make room.',
  ],
  AUDIO_MISSING: [
    '올린 파일이 서버에 없습니다. 다시 올려 주세요.',
    'The uploaded file is gone. Please upload it again.',
  ],
  STORAGE_UNAVAILABLE: [
    '서버 저장소가 가득 찼거나 연결되지 않습니다. 잠시 후 다시 시도해 주세요.',
    'The server’s storage is full or cannot be reached. Please try again later.',
  ],
  FILE_TOO_LARGE: ['파일은 {{maxMb}}MB까지 올릴 수 있습니다.', 'A file may be at most {{maxMb}} MB.'],
  INNER_FILE_TOO_LARGE: [
    '{{name}}: 파일은 {{maxMb}}MB까지 올릴 수 있습니다.',
    '{{name}}: a file may be at most {{maxMb}} MB.',
  ],
  TOO_MANY_FILES: [
    '파일이 {{given}}개인데 {{room}}개까지만 더 올릴 수 있습니다.',
    'That is {{given}} files, and there is room for {{room}}.',
  ],
  TOO_MANY_ENTRIES: [
    '안에 든 파일이 {{max}}개가 넘습니다. 스템만 담은 폴더나 ZIP을 올려 주세요.',
    'It holds more than {{max}} files. Use a folder or ZIP with only the stems.',
  ],
  NO_AUDIO_INSIDE: ['안에 오디오 파일이 없습니다.', 'There is no audio file inside.'],
  ZIP_UNREADABLE: [
    '{{name}}: 손상되었거나 읽을 수 없는 방식으로 압축된 ZIP입니다. 압축을 풀어서 올려 주세요.',
    '{{name}} is damaged, or compressed in a way that cannot be read. Unpack it and upload its files.',
  ],
  ZIP_ENCRYPTED: [
    '{{name}}: 암호가 걸린 ZIP입니다. 압축을 풀어서 올려 주세요.',
    '{{name}} has a password. Unpack it and upload its files.',
  ],
  NOT_AUDIO: [
    '오디오 파일로 읽을 수 없습니다. WAV, AIFF, FLAC, MP3, M4A, OGG 파일을 올려 주세요.',
    'This cannot be read as audio. Upload a WAV, AIFF, FLAC, MP3, M4A or OGG file.',
  ],
  AUDIO_TOO_COMPLEX: [
    '파일을 읽는 데 시간이 너무 오래 걸립니다. WAV나 FLAC으로 다시 내보내 주세요.',
    'This file takes too long to read. Export it again as WAV or FLAC.',
  ],
  AUDIO_TOO_LONG: [
    '{{maxMinutes}}분이 넘는 곡은 올릴 수 없습니다.',
    'A song may be at most {{maxMinutes}} minutes long.',
  ],
  AUDIO_TOO_SHORT: [
    '너무 짧습니다. {{minSeconds}}초 이상이어야 합니다.',
    'This is too short: it needs at least {{minSeconds}} s.',
  ],
  INSTRUMENTAL_LENGTH: [
    'Inst.({{instrumentalSeconds}}초)와 원곡({{songSeconds}}초)의 길이가 너무 다릅니다. 같은 구간으로 다시 내보내 주세요.',
    'The instrumental ({{instrumentalSeconds}} s) and the song ({{songSeconds}} s) differ too much in length. Export both over the same range.',
  ],
  INSTRUMENTAL_MISMATCH: [
    'Inst.가 원곡과 같은 믹스가 아닙니다. 같은 프로젝트에서 보컬만 끄고 내보낸 파일을 올려 주세요.',
    'The instrumental is not from the same mix as the song. Export it from the same project with only the vocals muted.',
  ],
  AUDIO_SILENT: ['소리가 들어 있지 않은 파일입니다.', 'This file is silent.'],
  AUDIO_DAMAGED: ['파일이 손상되었습니다. 다시 내보낸 뒤 올려 주세요.', 'The file is damaged. Export it again.'],
  MIDI_TOO_LARGE: [
    'MIDI 파일이 너무 큽니다. {{maxMegabytes}}MB, 음표 {{maxNotes}}개까지 올릴 수 있습니다.',
    'This MIDI file is too large: the limits are {{maxMegabytes}} MB and {{maxNotes}} notes.',
  ],
  UNSUPPORTED_CHANNELS: [
    '{{channels}}채널 파일은 지원하지 않습니다. 모노부터 5.1채널까지 올릴 수 있습니다.',
    '{{channels}} channels are too many: use mono to 5.1.',
  ],
  UNSUPPORTED_SAMPLE_RATE: [
    '샘플레이트 {{sampleRateHz}}Hz는 지원하지 않습니다. 8~192kHz로 내보내 주세요.',
    'A sample rate of {{sampleRateHz}} Hz is outside 8 to 192 kHz.',
  ],
  MIDI_NOT_HERE: [
    'MIDI 파일은 멀티트랙 에디터에서만 쓸 수 있습니다. 오디오 파일을 올려 주세요.',
    'Only the multitrack editor plays MIDI. Upload an audio file here.',
  ],
  COVER_FORMAT: ['커버는 JPG나 PNG 파일이어야 합니다.', 'A cover must be a JPEG or PNG file.'],
  COVER_DAMAGED: [
    '그림이 손상되었거나 한 변이 {{maxPx}}px를 넘습니다.',
    'The picture is damaged, or over {{maxPx}} px a side.',
  ],
  COVER_TOO_LARGE: ['커버는 {{maxMb}}MB까지 올릴 수 있습니다.', 'A cover may be at most {{maxMb}} MB.'],
  NOT_TAGGABLE: ['ZIP 파일에는 태그를 넣을 수 없습니다.', 'A ZIP takes no tags.'],
  SONG_CHANGED: [
    '그사이 이 곡에 새 작업이 생겨 삭제하지 않았습니다. 확인한 뒤 다시 삭제해 주세요.',
    'This song has newer work, so it was not deleted. Look at it, and delete it again.',
  ],
} satisfies Record<string, Wording>;
