import { Button, copyText } from '@turnstone/ui';
import { Check, Copy } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useState } from 'react';

export function CopyButton({ text, label, done }: { text: string; label?: string; done?: string }) {
  const t = useTranslations('site');
  const [copied, setCopied] = useState<string>();
  const isCopied = copied === text;
  return (
    <Button onClick={() => setCopied(copyText(text) ? text : undefined)}>
      {isCopied ? <Check size={20} aria-hidden /> : <Copy size={20} aria-hidden />}
      <span aria-live="polite">{isCopied ? (done ?? t('copied')) : (label ?? t('copy'))}</span>
    </Button>
  );
}
