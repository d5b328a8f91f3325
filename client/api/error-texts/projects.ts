import type { Wording } from '../../i18n/texts';

/** Projects, mixes, recording and renders. */
export const PROJECTS = {
  TOO_MANY_PROJECTS: [
    '프로젝트는 {{max, number}}개까지 만들 수 있습니다.',
    'An account may keep {{max, number}} projects.',
  ],
  TOO_MANY_MIXES: ['믹스는 {{max, number}}개까지 만들 수 있습니다.', 'An account may keep {{max, number}} mixes.'],
  RENDER_TOO_LARGE: [
    '결과 파일이 약 {{sizeMb, number}}MB로 한도 {{maxMb, number}}MB를 넘습니다. 멀리 떨어진 클립이 없는지 확인하거나, 트랙 수나 음질을 낮춰 주세요.',
    'The result would take about {{sizeMb, number}} MB, and the limit is {{maxMb, number}} MB. Look for a clip far down the timeline, or use fewer tracks or a lower quality.',
  ],
  RENDER_TOO_HEAVY: [
    '프로젝트 길이에 트랙과 이펙트 수를 곱한 작업량이 {{hours, number}}시간으로 한도 {{maxHours, number}}시간을 넘습니다. 멀리 떨어진 클립이 없는지 확인하거나, 트랙이나 이펙트를 줄여 주세요.',
    'The project’s length times its tracks and effects is {{hours, number}} hours, and the limit is {{maxHours, number}}. Look for a clip far down the timeline, or use fewer tracks or effects.',
  ],
  RENDER_PAST_STORAGE: [
    '결과 파일이 약 {{sizeMb, number}}MB인데 남은 저장 공간은 {{roomMb, number}}MB입니다. 음질을 낮추거나, 보관함에서 쓰지 않는 곡을 삭제해 주세요.',
    'The result would take about {{sizeMb, number}} MB, and you have {{roomMb, number}} MB of storage left. Choose a lower quality, or delete a song in the Library.',
  ],
  CONFLICT: ['다른 곳에서 먼저 바뀌었습니다. 다시 시도해 주세요.', 'It was changed elsewhere first. Please try again.'],
  NO_ROOM_FOR_MIX: [
    '자동 믹스에 필요한 이펙트나 버스를 더할 자리가 없습니다. 쓰지 않는 것을 지우고 다시 해 보세요.',
    'There is no room for the effects and buses of an automatic mix. Remove some that you do not use, and try again.',
  ],
  PROJECT_EMPTY: ['클립이 없어 렌더링할 소리가 없습니다.', 'There is no clip to render.'],
  NOTHING_AUDIBLE: [
    '들리는 트랙이 없습니다. 음소거와 솔로를 확인해 주세요.',
    'No track is audible. Check mute and solo.',
  ],
  ROUTING_LOOP: [
    '소리가 자기 자신에게 되돌아오는 연결은 만들 수 없습니다.',
    'That would feed a track back into itself.',
  ],
  PROJECT_FULL: ['프로젝트가 한도({{max}}개)에 이르렀습니다.', 'The project has reached a limit of {{max}}.'],
  'PROJECT_FULL.tracks': ['트랙은 {{max}}개까지 넣을 수 있습니다.', 'A project holds at most {{max}} tracks.'],
  'PROJECT_FULL.buses': ['버스는 {{max}}개까지 넣을 수 있습니다.', 'A project holds at most {{max}} buses.'],
  'PROJECT_FULL.clips': [
    '클립과 테이크는 {{max}}개까지 넣을 수 있습니다.',
    'A project holds at most {{max}} clips and takes.',
  ],
  'PROJECT_FULL.points': [
    '오토메이션 점은 {{max}}개까지 넣을 수 있습니다.',
    'A project holds at most {{max}} automation points.',
  ],
  'PROJECT_FULL.markers': ['마커는 {{max}}개까지 넣을 수 있습니다.', 'A project holds at most {{max}} markers.'],
  'PROJECT_FULL.files': ['파일은 {{max}}개까지 쓸 수 있습니다.', 'A project uses at most {{max}} files.'],
  TOO_MANY_PROJECT_VERSIONS: [
    '버전은 {{max}}개까지 남길 수 있습니다. 안 쓰는 버전을 지워 주세요.',
    'A project keeps at most {{max}} versions. Delete one first.',
  ],
  VERSION_UNNAMED: ['버전 이름을 입력해 주세요.', 'Give the version a name.'],
  TAKE_NOT_PLACED: ['프로젝트에 자리가 없습니다.', 'The project has no room for it.'],
  NOT_DAWPROJECT: ['DAWproject 파일이 아니거나 손상되었습니다.', 'This is no DAWproject file, or a damaged one.'],
  DAWPROJECT_TOO_LARGE: ['프로젝트 내용(XML)이 {{maxMb}}MB를 넘습니다.', 'The project’s XML is over {{maxMb}} MB.'],
  EDIT_TARGET_GONE: ['바꾸려던 대상이 다른 곳에서 삭제되었습니다.', 'What it changed was deleted elsewhere.'],
  RENDER_NOT_HEARD: [
    '방금 다른 곳에서 바뀌어 렌더링하지 않았습니다. 바뀐 소리를 확인하고 다시 눌러 주세요.',
    'It was just changed elsewhere, so nothing was rendered. Listen to the change, and press again.',
  ],
  MICROPHONE_DENIED: [
    '마이크 사용이 막혀 있습니다. 주소창 옆의 사이트 설정에서 마이크를 허용해 주세요. 그래도 안 되면 기기 설정에서 이 브라우저의 마이크 권한을 켜 주세요.',
    'The microphone is blocked. Allow it in the site settings beside the address bar, and if need be for this browser in your system settings.',
  ],
  MICROPHONE_MISSING: [
    '마이크를 찾지 못했습니다. 연결을 확인해 주세요.',
    'No microphone was found. Check that it is plugged in.',
  ],
  MICROPHONE_BUSY: [
    '마이크를 열지 못했습니다. 마이크를 쓰는 다른 앱을 닫고 다시 해 주세요.',
    'The microphone would not open. Close any other app that uses it, and try again.',
  ],
  MICROPHONE_INSECURE: [
    '이 주소에서는 브라우저가 마이크를 열어 주지 않습니다. https 주소로 접속해 주세요.',
    'The browser gives no microphone at this address. Open the site over https.',
  ],
  LATENCY_NOT_HEARD: [
    '측정음이 들리지 않았습니다. 소리를 키우고 이어폰을 마이크에 대고 다시 해 주세요.',
    'The chirps were not heard. Turn the sound up, hold an earphone to the microphone, and try again.',
  ],
  PROJECT_UNSAVED: [
    '변경 내용이 아직 저장되지 않았습니다. 저장 상태를 확인해 주세요.',
    'Your edits are not saved yet. Check the save status.',
  ],
  ARRANGEMENT_TOO_NEW: [
    '더 새로운 버전에서 저장한 작업이라 열 수 없습니다. 내용은 그대로 남아 있습니다. 새로 고침해도 같으면 문의해 주세요.',
    'This work was saved by a newer version, and is left as it is. Reload the page, and contact us if it still does not open.',
  ],
  TRACK_UNREADABLE: [
    "'{{trackName}}' 트랙의 파일을 읽을 수 없습니다. 파일을 다시 올리거나 트랙을 삭제해 주세요.",
    "The file of track '{{trackName}}' cannot be read. Upload it again, or delete the track.",
  ],
} satisfies Record<string, Wording>;
