import '../kit/theme.css';
import '../kit/base.css';
import '../kit/kit.css';
import './shell/shell.css';
import { render } from 'preact';
import { guardDoubleClicks } from '../kit/double-click';
import { App } from './shell/app';
import { followLinks } from './shell/router';

const root = document.getElementById('app');
guardDoubleClicks();
followLinks();
if (root) render(<App />, root);
