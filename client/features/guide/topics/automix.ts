import { defineTopic } from '../prose';

export default defineTopic('automix', {
  order: 55,
  to: '/mixing/chain',
  heading: ['MR 만들기, AI 믹싱, 믹싱 체인', 'Backing tracks, AI Mixing and the Mixing Chain'],
  body: [
    [
      "'MR 만들기'는 완성된 곡을 보컬과 MR로 나눕니다. AI 믹싱은 드럼, 베이스까지 나눠 ZIP으로 주거나, 원곡의 균형을 지킨 채 다듬은 믹스를 만듭니다. 시작하기 전에 15초를 무료로 들어 볼 수 있습니다.",
      "'Backing track' separates a finished song into its vocal and the rest. AI Mixing also separates drums and bass, and gives them as a ZIP or as a tidied mix that keeps the song's balance. You can hear 15 seconds for free before you start.",
    ],
    [
      '스템이 있다면 폴더나 ZIP 그대로 믹싱 체인에 올리세요. 파일 이름과 소리로 역할을 짐작하고, 보컬·드럼·악기 버스와 리버브, 딜레이를 꾸려 믹싱과 마스터링을 한 번에 마칩니다. 이미 믹스한 스템은 밸런스를 지키고, 녹음 원본은 새로 잡습니다.',
      'If you have stems, upload their folder or ZIP to the Mixing Chain. It guesses each role from the name and the sound, builds vocal, drum and music buses with reverbs and a delay, and masters the mix. Stems from a mix keep their balance, and raw tracks get a new one.',
    ],
    [
      '결과에는 무엇을 왜 했는지 나옵니다. 마스터링 전 믹스와 Inst.도 받을 수 있고, 역할이나 보컬 음량, 목표 음량은 무료 수정으로 바꿉니다.',
      'The result says what was done, and why. You can also take the mix before mastering and an Inst. A free revision changes roles, the vocal level or the loudness.',
    ],
    [
      "유료 플랜에서는 '에디터에서 열기'로 마스터링까지 그대로 담긴 프로젝트를 열어 직접 고칩니다. 에디터의 '자동 믹스'는 어느 프로젝트에나 같은 일을 하며, 실행 취소 한 번으로 되돌릴 수 있습니다.",
      "On a paid plan, 'Open in the editor' gives a project with the mastering in it, which you can change. The editor's 'Mix automatically' does the same to any project, and one undo takes it back.",
    ],
  ],
  faq: [
    {
      heading: ['MR에 보컬이 남아 있어요.', 'Some of the vocal is left in my backing track.'],
      body: [
        [
          '잔향이 길거나 코러스가 두꺼운 곡은 보컬이 조금 남을 수 있습니다. 시작하기 전에 15초 미리 듣기로 확인하세요. 서버에 AI 분리 모델이 없을 때는 보컬이 많이 남으며, 이때는 올리기 전에 알려 드리고 크레딧을 받지 않습니다.',
          'Long reverb or thick harmonies can leave a little, so hear the 15 seconds before you start. Much more is left if the server has no separation model. The page then says so before you upload, and it is free.',
        ],
      ],
    },
    {
      heading: ['믹싱 체인에 올릴 스템은 어떻게 내보내나요?', 'How should I export stems for the Mixing Chain?'],
      body: [
        [
          "모든 트랙을 같은 지점부터, 마스터 버스의 리미터와 노멀라이즈를 끄고 내보내세요. 파일 이름에 '메인보컬', 'Kick'처럼 악기를 적으면 역할을 더 정확히 찾습니다.",
          "Start every track at the same point, with normalising and the master's limiter off. Names such as 'Lead Vocal' and 'Kick' help it find the roles.",
        ],
      ],
    },
    {
      heading: ['제가 잡은 밸런스가 바뀌었어요.', 'My balance was changed.'],
      body: [
        [
          "'자동'이 녹음 원본으로 본 경우입니다. 결과의 '고쳐서 다시 믹스'에서 밸런스를 '그대로'로 바꾸세요. 결과마다 {{freeRevisions}}번까지 무료입니다.",
          "'Auto' took the stems for raw tracks. Under 'Change it and mix again', set the balance to 'Keep'. Each result has {{freeRevisions}} free revisions.",
        ],
      ],
    },
  ],
});
