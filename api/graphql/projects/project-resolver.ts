import { GraphQLJSONObject } from 'graphql-scalars';
import { Arg, Ctx, FieldResolver, Float, Int, Mutation, Query, Resolver, Root, Subscription } from 'type-graphql';
import { audioIdsOf, isBus } from '../../../audio/core/mixer/arrangement.js';
import { toOneClipTracks } from '../../../audio/core/mixer/one-clip-tracks.js';
import { Audio } from '../../domain/audio/audio.js';
import type { RequestContext } from '../../domain/context.js';
import type { Page } from '../../domain/paging.js';
import { documentOf, Project, projectTopic, tempoOf } from '../../domain/projects/project.js';
import {
  createProject,
  deleteProject,
  duplicateProject,
  getOwnProject,
  listOwnProjects,
} from '../../domain/projects/projects.js';
import { addTrack, saveProject } from '../../domain/projects/save-project.js';
import { Access } from '../access.js';
import { loadAudio } from '../audio/audio-resolver.js';
import { done } from '../done.js';
import { IdArg } from '../id-arg.js';
import { Once } from '../once.js';
import { PageArg, type PageInput, pageOf } from '../paging.js';
import { watch } from '../subscriptions/watch.js';
import { AddTrackInput, CreateProjectInput, SaveProjectInput } from './project-inputs.js';
import { MasterBusType, TrackType } from './track-types.js';

const ProjectPage = pageOf(Project);

@Resolver(() => Project)
export class ProjectResolver {
  @Access('user')
  @Query(() => ProjectPage, { description: "The caller's projects, the last saved first." })
  projects(@Ctx() ctx: RequestContext, @PageArg() page?: PageInput): Promise<Page<Project>> {
    return listOwnProjects(ctx, page);
  }

  @Access('user')
  @Query(() => Project, { description: "One of the caller's projects." })
  project(@Ctx() ctx: RequestContext, @IdArg('project') id: string): Promise<Project> {
    return getOwnProject(ctx, id);
  }

  @Access('user')
  @Subscription(() => Project, {
    description: 'The whole project, now and after each save. It ends with `NOT_FOUND` when the project is deleted.',
    subscribe: ({ context, args }) => watch(context, [projectTopic(args.id)], (ctx) => getOwnProject(ctx, args.id)),
  })
  projectUpdated(@Root() project: Project, @IdArg('project') _id: string): Project {
    return project;
  }

  @Access('user')
  @Once()
  @Mutation(() => Project, { description: 'Makes a project. Needs a paid plan.' })
  createProject(
    @Ctx() ctx: RequestContext,
    @Arg('input', () => CreateProjectInput) input: CreateProjectInput,
  ): Promise<Project> {
    return createProject(ctx, input);
  }

  @Access('user')
  @Mutation(() => Project, {
    description:
      'Saves a project, unless it has changed since. What `tracks` does not show is kept; leaving out a track that has any of it is `SAVE_WOULD_ERASE`. Needs a paid plan.',
  })
  saveProject(
    @Ctx() ctx: RequestContext,
    @Arg('input', () => SaveProjectInput) input: SaveProjectInput,
  ): Promise<Project> {
    return saveProject(ctx, input);
  }

  @Access('user')
  @Once()
  @Mutation(() => TrackType, { description: 'Adds a track as a new revision. Needs a paid plan.' })
  addTrack(@Ctx() ctx: RequestContext, @Arg('input', () => AddTrackInput) input: AddTrackInput): Promise<TrackType> {
    return addTrack(ctx, input.projectId, input.audioId, input.name);
  }

  @Access('user')
  @Once()
  @Mutation(() => Project, { description: 'Copies a project, without its versions. Needs a paid plan.' })
  duplicateProject(
    @Ctx() ctx: RequestContext,
    @IdArg('project') id: string,
    @Arg('title', () => String, { nullable: true, description: "The original's, unless given." }) title?: string | null,
  ): Promise<Project> {
    return duplicateProject(ctx, id, title);
  }

  @Access('user')
  @Mutation(() => Boolean, { description: 'Deletes a project. Its renders stay in the history.' })
  deleteProject(@Ctx() ctx: RequestContext, @IdArg('project') id: string): Promise<boolean> {
    return done(deleteProject(ctx, id));
  }

  @FieldResolver(() => GraphQLJSONObject, {
    description: 'All that `editProject` edits: details, tracks, clips, routing, automation and markers.',
  })
  document(@Root() project: Project): object {
    return documentOf(project);
  }

  @FieldResolver(() => [Audio], { description: 'The files of its clips and takes, but for any that are lost.' })
  async audios(@Ctx() ctx: RequestContext, @Root() project: Project): Promise<Audio[]> {
    const audios = await Promise.all(audioIdsOf(project.arrangement).map((id) => loadAudio(ctx, id)));
    return audios.filter((audio) => audio !== null);
  }

  @FieldResolver(() => Float, { description: 'The tempo of its grid. It never stretches audio.' })
  tempoBpm(@Root() project: Project): number {
    return tempoOf(project);
  }

  @FieldResolver(() => [TrackType], {
    description: 'Its tracks that have a clip, from the top, each showing its first.',
  })
  tracks(@Root() project: Project): TrackType[] {
    return toOneClipTracks(project.arrangement.tracks);
  }

  @FieldResolver(() => Int, { description: 'How many tracks it has, without buses.' })
  trackCount(@Root() project: Project): number {
    return project.arrangement.tracks.filter((track) => !isBus(track)).length;
  }

  @FieldResolver(() => MasterBusType, { description: 'Its master.' })
  master(@Root() project: Project): MasterBusType {
    return project.arrangement.master;
  }
}

@Resolver(() => TrackType)
export class TrackResolver {
  @FieldResolver(() => Audio, { nullable: true, description: 'Its file; null where that is lost.' })
  audio(@Ctx() ctx: RequestContext, @Root() track: TrackType): Promise<Audio | null> {
    return loadAudio(ctx, track.audioId);
  }
}
