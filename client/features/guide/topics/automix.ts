import { defineTopic } from '../prose';

export default defineTopic('automix', {
  order: 55,
  to: '/mixing/chain',
  heading: ['AI 믹싱과 믹싱 체인', 'AI Mixing and the Mixing Chain'],
  body: [
    [
      'AI 믹싱은 완성된 곡을 보컬, 드럼, 베이스 같은 스템으로 나눕니다. 스템을 ZIP으로 받거나, 원곡의 균형을 지킨 채 장르에 맞게 다듬은 믹스를 받을 수 있습니다.',
      "AI Mixing separates a finished song into stems such as vocals, drums and bass. Take them as a ZIP, or as a mix that keeps the song's balance and is tidied to a genre.",
    ],
    [
      '스템이 있다면 믹싱 체인에 올리세요. 파일 이름과 소리로 역할을 짐작하니, 틀린 역할은 시작하기 전에 고쳐 주세요. 믹싱과 마스터링을 한 번에 마칩니다.',
      'If you have stems, upload them to the Mixing Chain. It guesses each role from the name and the sound, so correct any that is wrong before you start. It mixes and masters in one run.',
    ],
    [
      "결과에는 스템마다 무엇을 왜 했는지 나옵니다. 유료 플랜에서는 '에디터에서 열기'로 그 믹스를 프로젝트로 열어 직접 고칠 수 있습니다.",
      "The result says what was done to each stem, and why. On a paid plan, 'Open in the editor' makes that mix a project that you can change.",
    ],
  ],
  faq: [],
});
