import type { Wording } from '../../i18n/texts';

/** Plans, credits and payments. */
export const PAYMENTS = {
  PAYMENT_OFF: ['아직 온라인 결제를 받지 않습니다.', 'Payment is not open yet.'],
  PAYMENT_UNAVAILABLE: [
    '결제사에 연결하지 못했습니다. 잠시 후 다시 시도해 주세요.',
    'The payment provider cannot be reached. Please try again shortly.',
  ],
  PAYMENT_IN_FLIGHT: [
    '처리 중인 결제나 환불이 있습니다. 끝난 뒤에 다시 시도해 주세요.',
    'A payment or refund is still being settled. Try again once it is.',
  ],
  ORDER_MISMATCH: [
    '주문 내용과 달라 결제하지 않았습니다. 요금제에서 다시 주문해 주세요.',
    'This does not match the order, and nothing was charged. Please order again.',
  ],
  PLAN_ACTIVE: [
    '이용 중인 플랜이 있습니다. 다음 결제부터 바꿀 수 있습니다.',
    'A paid plan is running. It can change with the next payment.',
  ],
  NOT_REFUNDABLE: ['환불할 수 없는 결제입니다.', 'This payment cannot be refunded.'],
  REFUND_FAILED: [
    '결제사가 환불을 거절했습니다({{providerCode}}). 1:1 문의로 알려 주세요.',
    'The provider refused the refund ({{providerCode}}). Please send us a ticket.',
  ],
  PLAN_REQUIRED: ['플랜 업그레이드가 필요합니다', 'This needs a plan upgrade'],
  INSUFFICIENT_CREDITS: [
    '크레딧이 부족합니다. {{required}} 크레딧이 필요한데 {{available}} 크레딧이 남아 있습니다.',
    'Not enough credits: this costs {{required}}, and you have {{available}}.',
  ],
  CARD_REFUSED: [
    '카드를 등록하지 못했습니다 ({{providerCode}}). 다른 카드로 다시 해 주세요.',
    'The card could not be registered ({{providerCode}}). Try another.',
  ],
  WHOLE_REFUND_ONLY: [
    '이 카드는 부분 취소가 되지 않아 전액만 환불할 수 있습니다.',
    'This card cannot be paid back in part, only in whole.',
  ],
} satisfies Record<string, Wording>;
