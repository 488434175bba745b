// What the server sends. Nothing here runs.

/**
 * A setting as it is written: every scalar is text.
 * @typedef {string | Value[] | Settings} Value
 * @typedef {{[key: string]: Value}} Settings
 */

/**
 * @typedef {object} Problem
 * @property {string} message
 * @property {string | null} [file]
 * @property {number | null} [line]
 * @property {(string | number)[]} [keys] The way to its setting.
 */

/**
 * @typedef {object} BookFile
 * @property {string} text
 * @property {string} version
 * @property {Settings | null} settings Null if the text is no valid YAML.
 * @property {string | string[] | null} namesApart The pupils, if they are typed in one line.
 */

/**
 * @typedef {object} Folder
 * @property {string} folder
 * @property {{name: string, title: string, about: string, tab: string, image: string | null}[]} starts
 * @property {{name: string, changed: number}[]} books
 */

/**
 * How one key is set. Which of the optional parts it has depends on its kind.
 * @typedef {object} Control
 * @property {string} kind
 * @property {string} key
 * @property {string} label
 * @property {string} help
 * @property {string | null} shows The role of the page on which it is seen.
 * @property {Control[]} [fields] Of a group.
 * @property {string | null} [shorthand] The field that a bare value stands for.
 * @property {string[]} [required]
 * @property {Control} [item] Of a list.
 * @property {string} [noun]
 * @property {boolean} [mayBeNone]
 * @property {boolean} [mayBeCount]
 * @property {{value: string, label: string}[]} [options] Of a choice, or a list of pages.
 * @property {boolean} [isOpen] Whether it takes other values too.
 * @property {string} [other] What those are called.
 * @property {string} [unset] What it is called to leave the key out.
 * @property {string} [table] Of a choice among pictures.
 * @property {number | null} [least] Of a number.
 * @property {number | null} [most]
 * @property {boolean} [isWhole]
 */

/**
 * @typedef {{name: string, common: string[], more: string[]}} Tab
 * @typedef {object} MazeKind From the studio.yaml in a kind's package.
 * @property {string} key Empty for the plain one.
 * @property {string} title
 * @property {string} about
 * @property {string} image
 * @property {Settings} sets
 * @property {string[]} drops
 * @property {boolean} takesFile
 * @property {boolean} listSetsCount Whether a list under its key gives one maze for each item.
 * @property {string[]} tables Of the pictures that it picks from.
 * @property {string} fromPicture What it is called as a use for a dropped picture, if it is one.
 */

/**
 * @typedef {object} Form
 * @property {MazeKind[]} kinds
 * @property {Control} root
 * @property {Tab[]} tabs
 * @property {string[]} commonInSection
 * @property {Record<string, {name: string, words: string, image: string | null}[]>} tables
 */

/**
 * @typedef {{name: string, level: string | number | null, firstName?: string}} Pupil
 * @typedef {object} Facts
 * @property {any} inForce Every setting, with lengths in points and colours as three shares.
 * @property {Pupil[]} pupils
 * @property {string[]} classLists
 * @property {string[][]} questionLists For each section, how its files of questions were read.
 * @property {string | null} printer A printing service's name.
 * @property {{value: string, label: string}[]} papers
 * @property {boolean} hasLock
 * @property {string[]} otherFiles
 * @property {string} stamp
 */

/**
 * @typedef {{printFile: string, number: number}} PageName
 * @typedef {PageName & {role: string, section: number | null, pupil: string | null, mazes: number[]}} PlannedPage
 * @typedef {object} Outline
 * @property {PlannedPage[]} pages
 * @property {[number, number]} sheet
 * @property {number} mazes
 * @property {number | null} locked How many of them the lock holds, if there is one.
 * @property {Record<string, string> | null} ids If it is locked: by paths such as "sections.0".
 * @property {[number, number] | null} pageLimits
 * @property {Problem[]} objections What the printer would refuse.
 * @property {Problem[]} warnings
 */

/**
 * @typedef {object} DrawnMaze
 * @property {number} number
 * @property {number} shown
 * @property {string | null} pupil
 * @property {number} section
 * @property {string} level
 * @property {number | null} score Null for rooms, whose walls say nothing of their questions.
 * @property {boolean} isFromFile
 * @property {[number, number, number, number]} box Left, top, width and height, as shares.
 * @typedef {PageName & {shape: number, image: string, mazes: DrawnMaze[]}} DrawnPage
 * @typedef {PageName | {maze: number} | {section: number} | {entry: string}} Bookmark
 * @typedef {{stage: string, done: number, total: number}} Progress
 */

/**
 * @typedef {object} Built
 * @property {string} folder
 * @property {{name: string, ending: string, bytes: number}[]} pdfs
 * @property {string[]} pictures The folders of a shop's pack.
 * @property {number} pages
 * @property {number} mazes
 * @property {{printer: string, order: string} | null} checked
 * @property {string[]} warnings
 */

/**
 * One message of a job.
 * @typedef {object} Message
 * @property {Problem[]} [problems] The job has failed.
 * @property {Progress} [progress]
 * @property {Form} [form]
 * @property {Facts} [facts]
 * @property {Outline} [outline]
 * @property {DrawnPage} [page]
 * @property {PageName & {image: string | null}} [thumbnail]
 * @property {{image: string | null, problem: string | null}} [picture]
 * @property {number[]} [scores]
 * @property {number[]} [levelEdges] The score at which each level but the first begins.
 * @property {Problem[]} [warnings]
 * @property {Settings} [settings]
 * @property {{pupils: Pupil[], leftOut: string[], warnings: Problem[]}} [understood]
 * @property {Built} [built]
 * @property {string} [note]
 */

export {};
